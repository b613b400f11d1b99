import styles from './icon.module.css'

const outlines = {
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM16 16l4.5 4.5',
  next: 'm9 5 7 7-7 7',
  previous: 'm15 5-7 7 7 7',
  down: 'm7 10 5 5 5-5',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z',
  filters: 'M4 7h16M7 12h10M10 17h4',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5v14l11-7Z',
  bag: 'M5 8h14l1 12H4ZM9 11V7a3 3 0 0 1 6 0v4',
  heart: 'M12 20C6 16 3 12.5 3 9a4.7 4.7 0 0 1 9-1.8A4.7 4.7 0 0 1 21 9c0 3.5-3 7-9 11Z',
  user: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20c1.5-6 13.5-6 15 0',
  star: 'm12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8Z',
  check: 'm5 12.5 4.5 4.5L19 7',
  warning: 'M12 4 2.5 20h19ZM12 10v4M12 17v.01',
  arch: 'M6 20v-9c0-4 4-5 6-7.5C14 6 18 7 18 11v9ZM12 12v.01',
  home: 'M4 11 12 4l8 7v9h-5.5v-6h-5v6H4Z',
  refresh: 'M19.5 14a8 8 0 1 1-1.8-7.6L20 9M20 4v5h-5',
  phone: 'M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM11 18h2',
  tablet: 'M6 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM11 18h2',
  desktop: 'M4 4h16a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8 21h8M12 17v4',
}

export type IconName = keyof typeof outlines

export function Icon({ name }: { name: IconName }) {
  const pointsAlongText = name === 'next' || name === 'previous'
  return (
    <svg viewBox="0 0 24 24" className={styles.icon} data-mirrored={pointsAlongText} aria-hidden>
      <path d={outlines[name]} />
    </svg>
  )
}
