import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core'
import {
  arrayMove,
  rectSortingStrategy,
  SortableContext,
  sortableKeyboardCoordinates,
} from '@dnd-kit/sortable'
import { type ReactNode, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { PictureDraft } from './picture-draft'

interface Props {
  pictures: PictureDraft[]
  onChange: (pictures: PictureDraft[]) => void
  children: ReactNode
}

/** Lets the tiles inside be put in order, by pointer or by keyboard. */
export function SortablePictures({ pictures, onChange, children }: Props) {
  const { t } = useTranslation('pictures')
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  )
  const keys = pictures.map(({ key }) => key)
  const indexOf = (id: UniqueIdentifier): number => keys.indexOf(String(id))

  // Escape cancels a move, and must not go on to close the drawer as well.
  const [isMoving, setIsMoving] = useState(false)
  useEffect(() => {
    if (!isMoving) return undefined
    const keepEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') event.stopPropagation()
    }
    document.addEventListener('keydown', keepEscape)
    return () => document.removeEventListener('keydown', keepEscape)
  }, [isMoving])

  function onDragEnd({ active, over }: DragEndEvent): void {
    setIsMoving(false)
    if (over && over.id !== active.id) onChange(arrayMove(pictures, indexOf(active.id), indexOf(over.id)))
  }

  const place = (id: UniqueIdentifier) => ({ position: indexOf(id) + 1, total: keys.length })
  const announcements: Announcements = {
    onDragStart: ({ active }) => t('move.over', place(active.id)),
    onDragOver: ({ over }) => (over ? t('move.over', place(over.id)) : undefined),
    onDragEnd: ({ over }) => (over ? t('move.dropped', place(over.id)) : t('move.cancelled')),
    onDragCancel: () => t('move.cancelled'),
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragStart={() => setIsMoving(true)}
      onDragEnd={onDragEnd}
      onDragCancel={() => setIsMoving(false)}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t('move.instructions') } }}
    >
      <SortableContext items={keys} strategy={rectSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  )
}
