import { useLayoutEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { type Crop, wholeCrop } from './crop'
import { PictureRefusal } from './darkroom/jobs'
import { useCropWidthMax } from './output-size'
import {
  croppedPicture,
  isNew,
  type NewPicture,
  type PictureDraft,
  pictureFromFile,
  type PictureRules,
} from './picture-draft'
import { readPicture } from './read-picture'
import { describeRefusal } from './refusal'
import { fetchPicture } from './stored-pictures'

export interface Problem {
  /** The files that it is about. */
  names: string[]
  message: string
}

type Cropping = Pick<NewPicture, 'key' | 'original' | 'crop'>

interface Options {
  pictures: PictureDraft[]
  rules: PictureRules
  onChange: (pictures: PictureDraft[]) => void
  /** Is handed each piece of work, so that the form can wait for it before saving. */
  onWork: (work: Promise<void>) => void
}

/** Adds, replaces and crops the pictures of one field. */
export function usePictureEditing({ pictures, rules, onChange, onWork }: Options) {
  const { t } = useTranslation('pictures')
  const [problems, setProblems] = useState<Problem[]>([])
  const [cropping, setCropping] = useState<Cropping | null>(null)
  const maxWidth = useCropWidthMax()
  const [jobCount, setJobCount] = useState(0)

  // Decoding takes a while, and pictures may be moved or removed meanwhile.
  const latest = useRef(pictures)
  useLayoutEffect(() => {
    latest.current = pictures
  })
  function change(next: PictureDraft[]): void {
    latest.current = next
    onChange(next)
  }
  const swapIn = (picture: NewPicture): void =>
    change(latest.current.map((other) => (other.key === picture.key ? picture : other)))

  const report = (problem: Problem): void => setProblems((earlier) => [...earlier, problem])

  async function attempt<Result>(names: string[], work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work
    } catch (error) {
      const reason = error instanceof PictureRefusal ? error.reason : 'unreadable'
      report({ names, message: describeRefusal(reason, rules.minSide) })
      return undefined
    }
  }

  // One job at a time, so that only one photo is ever unpacked in memory.
  const queue = useRef(Promise.resolve())
  function run(job: () => Promise<void>): void {
    setProblems([])
    setJobCount((count) => count + 1)
    queue.current = queue.current.then(job).finally(() => setJobCount((count) => count - 1))
    onWork(queue.current)
  }

  const prepare = (key: string, file: File) =>
    attempt([file.name], pictureFromFile(key, file, rules.minSide, maxWidth))

  // One photo is an invitation to frame it. Several, or a logo, are taken whole and can be cropped later.
  const offersCrop = (files: File[]): boolean => files.length === 1 && rules.max > 1

  function add(files: File[]): void {
    run(async () => {
      for (const [index, file] of files.entries()) {
        if (latest.current.length >= rules.max) {
          const names = files.slice(index).map(({ name }) => name)
          return report({ names, message: t('refused.tooMany', { max: rules.max }) })
        }
        const picture = await prepare(newId(), file)
        if (!picture) continue
        change([...latest.current, picture])
        if (offersCrop(files)) setCropping(picture)
      }
    })
  }

  function replace(key: string, file: File): void {
    run(async () => {
      const picture = await prepare(key, file)
      if (!picture) return
      swapIn(picture)
      if (offersCrop([file])) setCropping(picture)
    })
  }

  const fetchOriginal = async (name: string) =>
    readPicture(await fetchPicture(rules.folder, name), rules.minSide)

  function startCrop(key: string): void {
    run(async () => {
      const picture = latest.current.find((other) => other.key === key)
      if (!picture) return
      if (isNew(picture)) return setCropping(picture)
      const original = await attempt([], fetchOriginal(picture.name))
      if (original) setCropping({ key, original, crop: wholeCrop(original) })
    })
  }

  function finishCrop(crop: Crop): void {
    setCropping(null)
    // A saved picture that was only looked at is not encoded again.
    if (!cropping || JSON.stringify(crop) === JSON.stringify(cropping.crop)) return
    run(async () => {
      const picture = await attempt([], croppedPicture(cropping.key, cropping.original, crop, maxWidth))
      if (picture) swapIn(picture)
    })
  }

  function remove(key: string): void {
    setProblems([])
    change(latest.current.filter((picture) => picture.key !== key))
  }

  return {
    problems,
    cropping,
    isWorking: jobCount > 0,
    add,
    replace,
    remove,
    startCrop,
    finishCrop,
    cancelCrop: () => setCropping(null),
    dismissProblems: () => setProblems([]),
  }
}
