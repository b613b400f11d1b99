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

export const laptop: Drawing = (color) =>
  [
    shadow(380),
    solid(box(146, 208, 508, 338, 20), color),
    fill(box(152, 214, 496, 326, 15), ink),
    screen(164, 228, 472, 292, 5, color),
    solid(path('M146 544H654L730 622H70Z'), lighten(color, 0.12)),
    repeat(4, (row) => {
      const left = 184 - row * 10
      const pitch = (800 - 2 * left) / 14
      return repeat(14, (key) =>
        fill(box(left + key * pitch + 2, 551 + row * 11, pitch - 4, 8, 2), ink, 0.85),
      )
    }),
    fill(path('M334 599H466L472 618H328Z'), darken(color, 0.08)),
    solid(path('M70 622H730Q730 640 704 640H96Q70 640 70 622Z'), darken(color, 0.14)),
    fill(path('M356 622H444Q442 630 432 630H368Q358 630 356 622Z'), darken(color, 0.35)),
  ].join('')

export const monitor: Drawing = (color) =>
  [
    shadow(230),
    solid(path('M362 500H438L448 626H352Z'), darken(color, 0.1), 'round'),
    solid(box(276, 622, 248, 18, 9), color),
    solid(box(104, 166, 592, 376, 16), color),
    fill(box(110, 172, 580, 334, 11), ink),
    screen(119, 181, 562, 316, 4, color),
    fill(oval(400, 524, 6), lighten(color, 0.55)),
  ].join('')

export const tower: Drawing = (color) =>
  [
    shadow(290),
    fill(box(226, 620, 50, 20, 5), ink),
    fill(box(524, 620, 50, 20, 5), ink),
    solid(box(204, 160, 392, 468, 22), color),
    fill(box(222, 180, 206, 428, 10), ink),
    fill(box(240, 214, 170, 196, 6), '#2c323d'),
    line(oval(308, 290, 42), '#6ee7d2', 7),
    fill(oval(308, 290, 22), '#48515f'),
    repeat(3, (stick) => fill(box(370 + stick * 11, 238, 6, 104, 3), '#c79bff')),
    solid(box(236, 428, 178, 48, 6), '#48515f'),
    line(path('M252 452H360'), '#6ee7d2', 5),
    fill(box(222, 520, 206, 88, 10), '#2c323d'),
    fill(path('M222 180H360L250 608H222Z'), '#ffffff', 0.07),
    repeat(3, (fan) =>
      group(
        `translate(512 ${258 + fan * 136})`,
        fill(oval(0, 0, 60), ink),
        repeat(7, (blade) =>
          group(`rotate(${blade * 51.4})`, fill(path('M0 0Q36-8 44-26Q20-40 0 0'), '#56617a')),
        ),
        line(oval(0, 0, 54), fan === 1 ? '#c79bff' : '#6ee7d2', 6),
        fill(oval(0, 0, 14), '#2c323d'),
      ),
    ),
  ].join('')

function keycap(x: number, y: number, width: number, color: string): string {
  return fill(box(x, y, width, 44, 8), darken(color, 0.22)) + fill(box(x + 4, y + 2, width - 8, 34, 6), color)
}

export const keyboard: Drawing = (color) => {
  const cream = '#f6f1e7'
  const accent = '#ef8a4c'
  const letterRow = (row: number): string => {
    const y = 302 + row * 49
    const edge = 44 + row * 12
    return [
      keycap(108, y, edge, row === 0 ? accent : lighten(color, 0.35)),
      repeat(9, (key) => keycap(113 + edge + key * 49, y, 44, cream)),
      keycap(554 + edge, y, 138 - edge, row === 2 ? accent : lighten(color, 0.35)),
    ].join('')
  }
  return (
    shadow(320) +
    group(
      'rotate(-12 400 420)',
      fill(box(88, 298, 624, 282, 26), darken(color, 0.35)),
      solid(box(88, 282, 624, 282, 26), color),
      fill(box(102, 296, 596, 252, 12), darken(color, 0.55)),
      repeat(4, letterRow),
      repeat(3, (key) => keycap(108 + key * 54, 498, 49, lighten(color, 0.35))),
      keycap(270, 498, 275, cream),
      repeat(3, (key) => keycap(550 + key * 49, 498, 44, lighten(color, 0.35))),
    )
  )
}

export const mouse: Drawing = (color) => {
  const shell = path(
    'M400 170C500 170 528 240 532 350C538 500 510 606 400 606S262 500 268 350C272 240 300 170 400 170Z',
  )
  return (
    shadow(190, 380) +
    group(
      'rotate(18 400 400)',
      group('translate(6 14)', fill(shell, darken(color, 0.45))),
      fill(box(257, 330, 20, 48, 8), darken(color, 0.4)),
      fill(box(257, 386, 20, 48, 8), darken(color, 0.4)),
      solid(shell, color, 'ball'),
      line(path('M400 172V372M269 352Q400 392 531 352'), darken(color, 0.45), 4),
      fill(box(380, 216, 40, 96, 20), ink),
      solid(box(388, 226, 24, 76, 12), '#c9ced6', 'round'),
      repeat(6, (ridge) => line(path(`M391 ${240 + ridge * 10}h18`), ink, 2, 0.5)),
      line(oval(400, 520, 15), lighten(color, 0.6), 4, 0.8),
    )
  )
}
