import {
  box,
  darken,
  type Drawing,
  fill,
  group,
  ink,
  lighten,
  line,
  oval,
  path,
  repeat,
  screen,
  shadow,
  solid,
} from './shapes'

const lens = (x: number, y: number): string =>
  solid(oval(x, y, 23), '#aab0ba') + fill(oval(x, y, 19), ink) + solid(oval(x, y, 9), '#2f4a86', 'ball')

export const smartphone: Drawing = (color) =>
  [
    shadow(280),
    solid(box(196, 160, 228, 470, 38), darken(color, 0.2)),
    solid(box(201, 165, 218, 460, 34), color),
    solid(box(215, 180, 116, 124, 28), darken(color, 0.12)),
    lens(246, 212),
    lens(246, 272),
    lens(298, 242),
    fill(oval(302, 200, 7), '#fff4d6'),
    fill(box(602, 290, 7, 64, 3), darken(color, 0.3)),
    solid(box(372, 170, 232, 470, 38), darken(color, 0.15)),
    fill(box(376, 174, 224, 462, 35), ink),
    screen(384, 182, 208, 446, 28, color),
    fill(oval(488, 202, 7), ink),
    line(path('M454 616H522'), '#ffffff', 5, 0.85),
  ].join('')

export const tablet: Drawing = (color) =>
  [
    shadow(340),
    solid(box(118, 238, 564, 402, 32), color),
    fill(box(124, 244, 552, 390, 27), ink),
    screen(140, 260, 520, 358, 14, color),
    fill(box(276, 562, 248, 44, 14), '#ffffff', 0.3),
    ['#ffd166', '#6ee7d2', '#ff8fa3', '#ffffff', '#9db8ff', '#b5e48c']
      .map((app, index) => fill(box(287 + index * 39, 569, 30, 30, 8), app))
      .join(''),
    solid(path('M236 216H560Q570 216 570 225T560 234H236L208 225Z'), '#f7f5f0'),
  ].join('')

const earbud = (color: string): string =>
  [
    solid(oval(-44, 8, 24, 27), darken(color, 0.4), 'ball'),
    solid(box(2, 0, 34, 132, 17), color, 'round'),
    solid(oval(0, 0, 46, 42), color, 'ball'),
    fill(oval(8, -6, 7, 13), ink, 0.8),
  ].join('')

export const earbuds: Drawing = (color) =>
  [
    shadow(230),
    group('translate(300 226) scale(-1 1) rotate(-8)', earbud(color)),
    group('translate(500 206) rotate(-12)', earbud(color)),
    solid(box(226, 392, 348, 248, 104), color, 'ball'),
    line(path('M230 474H570'), darken(color, 0.4), 4),
    fill(box(360, 466, 80, 16, 8), darken(color, 0.2)),
    fill(oval(400, 540, 7), '#5ee6a0'),
  ].join('')

export const headphones: Drawing = (color) => {
  const cup = [
    solid(box(224, 386, 16, 70, 6), '#c5cad1', 'round'),
    solid(box(256, 428, 72, 208, 36), darken(color, 0.5), 'round'),
    solid(box(184, 442, 96, 180, 44), color, 'ball'),
  ].join('')
  return [
    shadow(270),
    line(path('M262 290C300 190 500 190 538 290'), darken(color, 0.5), 34),
    line(path('M230 384C214 120 586 120 570 384'), color, 34),
    line(path('M224 350C230 130 560 120 576 340'), '#ffffff', 6, 0.3),
    cup,
    group('translate(800 0) scale(-1 1)', cup),
  ].join('')
}

export const smartwatch: Drawing = (color) =>
  [
    shadow(150),
    solid(
      path(
        'M314 290L330 160Q332 140 354 140H446Q468 140 470 160L486 290V490L470 620Q468 640 446 640H354Q332 640 330 620L314 490Z',
      ),
      color,
      'round',
    ),
    repeat(3, (hole) => fill(oval(400, 562 + hole * 26, 7), darken(color, 0.5))),
    solid(box(514, 332, 24, 48, 8), '#aab0ba'),
    solid(box(276, 250, 248, 280, 68), '#aab0ba'),
    fill(box(286, 260, 228, 260, 60), '#0d0f13'),
    ['#ff6b81', '#b5e48c', '#6ee7d2']
      .map((ringColor, ring) => {
        const radius = 86 - ring * 25
        const arc = path(`M400 ${390 - radius}A${radius} ${radius} 0 1 1 ${400 - radius} 390`)
        return line(oval(400, 390, radius), ringColor, 18, 0.2) + line(arc, ringColor, 18)
      })
      .join(''),
    fill(path('M346 260H420L310 508Q286 490 286 460V320Q286 260 346 260Z'), lighten(color, 0.9), 0.08),
  ].join('')
