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
  shadow,
  solid,
  star,
} from './shapes'

const brass = '#d2a246'
const steel = '#c5cad1'

export const teapot: Drawing = (color) => {
  const engraving = darken(color, 0.42)
  return [
    shadow(270),
    line(path('M492 400C600 330 668 400 622 480C602 516 570 536 530 546'), darken(color, 0.25), 24),
    line(path('M492 396C600 326 664 398 619 477'), lighten(color, 0.35), 7),
    solid(
      path(
        'M272 566C170 556 186 462 164 410C154 386 138 372 116 368L126 346C176 346 198 380 210 424C218 456 230 482 270 478Z',
      ),
      color,
      'round',
    ),
    solid(path('M306 596L284 640H312L346 604ZM494 596L516 640H488L454 604Z'), darken(color, 0.2)),
    solid(
      path(
        'M324 352H476C476 420 556 440 556 522C556 590 480 618 400 618S244 590 244 522C244 440 324 420 324 352Z',
      ),
      color,
      'round',
    ),
    line(path('M266 460Q400 496 534 460M256 566Q400 612 544 566'), engraving, 4, 0.7),
    repeat(5, (index) => {
      const fromMiddle = Math.abs(index - 2)
      const motif = star(284 + index * 58, 534 - fromMiddle ** 2 * 3.5, 27 - fromMiddle * 3)
      return line(motif, engraving, 3, 0.75) + fill(motif, '#ffffff', 0.16)
    }),
    solid(path('M322 340C326 280 378 272 390 222H410C422 272 474 280 478 340Z'), color, 'round'),
    repeat(5, (rib) =>
      line(path(`M${392 + rib * 4} 244Q${368 + rib * 16} 290 ${344 + rib * 28} 336`), engraving, 2.5, 0.5),
    ),
    solid(box(312, 336, 176, 20, 10), darken(color, 0.1), 'round'),
    solid(path('M400 152L410 196H390Z'), brass, 'round'),
    solid(oval(400, 208, 20), brass, 'ball'),
  ].join('')
}

export const tagine: Drawing = (color) => {
  const cream = '#fbf1dc'
  return [
    shadow(300),
    solid(
      path('M140 556H660C640 612 590 640 540 640H260C210 640 160 612 140 556Z'),
      darken(color, 0.12),
      'round',
    ),
    solid(box(120, 536, 560, 32, 16), color, 'round'),
    solid(path('M368 240H432C446 340 560 440 630 540H170C240 440 354 340 368 240Z'), color, 'round'),
    line(path('M330 340Q400 356 470 340M212 492Q400 530 588 492M262 430Q400 460 538 430'), cream, 6, 0.92),
    repeat(7, (index) => {
      const motif = star(268 + index * 44, 478 - (index - 3) ** 2 * 1.5, 17)
      return fill(motif, index % 2 === 0 ? cream : '#f0b64a')
    }),
    repeat(5, (index) => {
      const y = 376 - (index - 2) ** 2 * 1.5
      return fill(path(`M${336 + index * 32} ${y}l11 22l-11 22l-11-22Z`), cream, 0.9)
    }),
    repeat(11, (index) => fill(oval(230 + index * 34, 600, 6), cream, 0.85)),
    solid(path('M346 196H454Q456 222 432 246H368Q344 222 346 196Z'), color, 'round'),
    fill(oval(400, 196, 54, 13), lighten(color, 0.25)),
    fill(oval(400, 197, 38, 7), darken(color, 0.3)),
  ].join('')
}

export const fryingPan: Drawing = (color) =>
  shadow(220, 330) +
  group(
    'rotate(-42 330 440)',
    solid(path('M500 416L570 424V456L500 464Z'), steel),
    solid(path('M560 420L754 410C794 410 794 470 754 470L560 460Z'), '#b07a48'),
    fill(oval(752, 440, 13, 9), '#5d3a1c'),
    solid(oval(330, 440, 196), color, 'ball'),
    line(oval(330, 440, 176), steel, 5),
    solid(oval(330, 440, 172), '#23262c'),
    fill(oval(330, 440, 134), '#33373f'),
    fill(
      path(
        'M250 420C250 360 320 350 360 366C420 376 428 440 404 484C380 530 310 530 280 500C256 480 250 450 250 420Z',
      ),
      '#fffaf0',
    ),
    solid(oval(338, 436, 36), '#f7b21e', 'ball'),
    fill(oval(484, 422, 6), steel),
    fill(oval(484, 458, 6), steel),
  )

export const couscoussier: Drawing = (color) =>
  [
    shadow(250),
    line(path('M250 486H196V520H240M550 486H604V520H560M226 300H172V334H236M574 300H628V334H564'), brass, 14),
    solid(path('M276 420H524C590 480 590 590 530 640H270C210 590 210 480 276 420Z'), color, 'round'),
    solid(path('M216 268H584C584 350 560 400 524 420H276C240 400 216 350 216 268Z'), color, 'round'),
    repeat(27, (index) => {
      const row = Math.floor(index / 9)
      return fill(oval(272 + (index % 9) * 30 + (row % 2) * 15, 504 + row * 28, 8), '#ffffff', 0.2)
    }),
    solid(box(266, 410, 268, 18, 9), darken(color, 0.18), 'round'),
    solid(path('M226 260C260 206 340 196 400 196S540 206 574 260Z'), lighten(color, 0.12), 'round'),
    solid(box(204, 254, 392, 18, 9), darken(color, 0.08), 'round'),
    line(path('M364 196C364 148 436 148 436 196'), brass, 13),
  ].join('')

export const blender: Drawing = (color) =>
  [
    shadow(210),
    line(path('M500 216H548Q572 216 568 244L552 350Q548 372 524 372H484'), '#aab8c0', 22),
    fill(path('M280 176H512L478 440H322L298 214Z'), '#e9f3f6', 0.92),
    fill(path('M310 268Q354 246 400 266T494 260L471 432H329Z'), '#f59e42'),
    repeat(4, (seed) => fill(oval(356 + seed * 30, 320 + (seed % 2) * 56, 12), '#ffd08a', 0.85)),
    fill(path('M280 176H512L478 440H322L298 214Z'), 'url(#round)', 0.7),
    repeat(5, (mark) => line(path(`M428 ${232 + mark * 38}h${mark % 2 === 0 ? 30 : 18}`), '#ffffff', 4, 0.9)),
    solid(box(366, 132, 68, 30, 8), steel, 'round'),
    solid(box(286, 156, 232, 26, 10), ink, 'round'),
    solid(box(314, 434, 172, 30, 6), steel, 'round'),
    fill(box(290, 620, 220, 20, 8), ink),
    solid(
      path(
        'M318 462H482C512 500 526 560 528 606Q528 628 506 628H294Q272 628 272 606C274 560 288 500 318 462Z',
      ),
      color,
      'round',
    ),
    solid(oval(400, 550, 42), steel, 'ball'),
    line(path('M400 550L416 524'), ink, 7),
  ].join('')
