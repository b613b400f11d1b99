import { type KeyboardEvent, memo, type ReactNode, useState } from 'react'
import { Link } from 'react-router-dom'
import { Bar, BarChart, type BarShapeProps, CartesianGrid, XAxis, YAxis } from 'recharts'
import { directionOf } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import { formatCount } from '../ui/format-count'
import type { FigureRow, Figures } from './figure-rows'
import styles from './today.module.css'

const rowsDrawn = 7
const colors = ['var(--ant-color-primary)', 'var(--ant-color-info)']
const axis = {
  axisLine: false,
  tickLine: false,
  tick: { fill: 'var(--ant-color-text-secondary)', fontSize: 12 },
}

/** Delivery keeps its colour, beside confirmation or alone. */
const colorOf = ({ drawn }: Figures, series: number): string | undefined => colors[drawn.length - 1 - series]

const shorten = (name: string, max: number): string => {
  const letters = Array.from(name)
  return letters.length > max ? `${letters.slice(0, max - 1).join('')}…` : name
}

/** The chart is one stop for Tab, and the arrows go from bar to bar. */
function moveAmongBars(event: KeyboardEvent<HTMLElement>, isRightToLeft: boolean): void {
  const ahead = isRightToLeft ? -1 : 1
  const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, ArrowRight: ahead, ArrowLeft: -ahead }
  const step = steps[event.key]
  if (!step || !(event.target instanceof SVGElement)) return
  event.preventDefault()
  const place = Number(event.target.dataset.place) + step
  event.currentTarget.querySelector<SVGElement>(`[data-place="${place}"]`)?.focus()
}

export default function FigureChart({ figures }: { figures: Figures }) {
  const isRightToLeft = directionOf(useLanguage()) === 'rtl'
  const [reading, setReading] = useState('')
  // One series needs no key: the panel's title names it.
  const keyed = figures.drawn.length > 1 ? figures.drawn : []
  return (
    <>
      <p className={styles.legend} aria-hidden>
        {reading ||
          keyed.map((column, series) => (
            <span key={column}>
              <i style={{ background: colorOf(figures, series) }} /> {figures.columns[column]}
            </span>
          ))}
      </p>
      {/* Recharts places its text for left to right, so the axes are mirrored instead. */}
      <div dir="ltr" className={styles.chart} onKeyDown={(event) => moveAmongBars(event, isRightToLeft)}>
        <Bars figures={figures} isRightToLeft={isRightToLeft} onRead={setReading} />
      </div>
    </>
  )
}

interface BarsProps {
  figures: Figures
  isRightToLeft: boolean
  /** Gets the words of the bar under the pointer or the focus. */
  onRead: (words: string) => void
}

// Drawing again would replace the bar that has the focus.
const Bars = memo(function Bars({ figures, isRightToLeft, onRead }: BarsProps) {
  const language = useLanguage()
  const { kind, drawn, columns } = figures
  const isUpright = kind === 'overTime'
  const rows = isUpright ? figures.rows : figures.rows.slice(0, rowsDrawn)
  const side = isRightToLeft ? 'right' : 'left'
  const nameAt = (index: number): string =>
    shorten(rows[index]?.shortName ?? '', kind === 'ranking' ? 26 : 15)

  function barOf({ index, x, y, width, height, background }: BarShapeProps, column: number): ReactNode {
    const cell = rows[index]?.cells[column]
    if (!cell) return null
    const series = drawn.indexOf(column)
    const place = index * drawn.length + series
    const words = `${rows[index]?.name} · ${columns[column]} · ${cell.text}`
    const [left, top] = [Math.min(x, x + width), Math.min(y, y + height)]
    const [show, hide] = [() => onRead(words), () => onRead('')]
    return (
      <Link
        to={cell.to}
        aria-label={words}
        data-place={place}
        tabIndex={place === 0 ? 0 : -1}
        onFocus={show}
        onBlur={hide}
        onMouseEnter={show}
        onMouseLeave={hide}
      >
        <rect
          className={styles.lane}
          x={background?.x ?? left}
          y={background?.y ?? top}
          width={Math.abs(background?.width ?? 0)}
          height={Math.abs(background?.height ?? 0)}
        />
        <rect
          x={left}
          y={top}
          width={Math.abs(width)}
          height={Math.abs(height)}
          rx={2}
          fill={colorOf(figures, series)}
        />
        {!isUpright && (
          <text
            className={styles.value}
            x={x + width + (isRightToLeft ? -6 : 6)}
            y={top + height / 2}
            textAnchor={isRightToLeft ? 'end' : 'start'}
            dominantBaseline="central"
          >
            {cell.text}
          </text>
        )}
      </Link>
    )
  }

  const room = isUpright ? 12 : 48
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      accessibilityLayer={false}
      data={rows.map((row, index) => ({ ...row, index }))}
      layout={isUpright ? 'horizontal' : 'vertical'}
      barGap={1}
      barCategoryGap="14%"
      margin={{ top: 8, bottom: 0, left: isRightToLeft ? room : 0, right: isRightToLeft ? 0 : room }}
    >
      {isUpright ? (
        <>
          <CartesianGrid vertical={false} stroke="var(--ant-color-border-secondary)" />
          <XAxis {...axis} dataKey="index" tickFormatter={nameAt} reversed={isRightToLeft} minTickGap={20} />
          <YAxis
            {...axis}
            width="auto"
            orientation={side}
            tickFormatter={(sum: number) => formatCount(sum, language)}
          />
        </>
      ) : (
        <>
          <XAxis hide type="number" domain={[0, kind === 'rates' ? 1 : 'dataMax']} reversed={isRightToLeft} />
          <YAxis
            {...axis}
            type="category"
            dataKey="index"
            tickFormatter={nameAt}
            interval={0}
            width={kind === 'ranking' ? 200 : 120}
            orientation={side}
          />
        </>
      )}
      {drawn.map((column) => (
        <Bar
          key={column}
          dataKey={(row: FigureRow) => row.cells[column]?.value ?? 0}
          maxBarSize={isUpright ? 40 : 18}
          isAnimationActive={false}
          shape={(bar: BarShapeProps) => <g>{barOf(bar, column)}</g>}
        />
      ))}
    </BarChart>
  )
})
