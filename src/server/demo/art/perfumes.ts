import {
  box,
  darken,
  type Drawing,
  fill,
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

const gold = '#d9ae55'
const paper = '#fdf8ee'

export const squareBottle: Drawing = (color) =>
  [
    shadow(240),
    solid(box(362, 256, 76, 50, 4), gold, 'round'),
    solid(box(330, 160, 140, 104, 14), ink, 'round'),
    solid(box(330, 244, 140, 10), gold, 'round'),
    solid(box(236, 298, 328, 342, 36), lighten(color, 0.62)),
    solid(box(260, 330, 280, 266, 24), color, 'round'),
    line(box(239, 301, 322, 336, 34), '#ffffff', 4, 0.7),
    line(path('M250 350V580M280 618H440'), '#ffffff', 7, 0.65),
    fill(box(320, 396, 160, 136, 4), paper),
    line(box(329, 405, 142, 118, 2), gold, 2),
    fill(star(400, 444, 22), gold),
    line(path('M358 486H442'), ink, 6),
    line(path('M376 503H424'), ink, 3, 0.5),
  ].join('')

export const roundBottle: Drawing = (color) =>
  [
    shadow(200),
    solid(box(330, 610, 140, 30, 12), lighten(color, 0.5)),
    solid(box(366, 250, 68, 56, 6), gold, 'round'),
    solid(oval(400, 462, 186, 170), lighten(color, 0.6)),
    solid(path('M252 400Q400 424 548 400C596 510 510 610 400 610S204 510 252 400Z'), color, 'ball'),
    repeat(3, (rib) => line(oval(400, 462, 60 + rib * 50, 168), '#ffffff', 3, 0.3)),
    line(path('M246 420C256 370 292 334 334 320'), '#ffffff', 10, 0.8),
    solid(path('M364 146H436L468 196L432 256H368L332 196Z'), lighten(color, 0.35)),
    line(path('M332 196H468M364 146L380 196L400 256L420 196L436 146'), '#ffffff', 3, 0.75),
    solid(oval(400, 488, 48), gold),
    line(star(400, 488, 30), paper, 3),
  ].join('')

export const oilVial: Drawing = (color) =>
  [
    shadow(170),
    solid(path('M372 586H428Q436 620 486 628V640H314V628Q364 620 372 586Z'), gold, 'round'),
    solid(
      path(
        'M376 310H424C428 380 532 400 532 484C532 556 460 598 400 598S268 556 268 484C268 400 372 380 376 310Z',
      ),
      color,
      'ball',
    ),
    line(path('M288 432Q400 466 512 432M282 534Q400 578 518 534'), gold, 7),
    repeat(5, (index) => {
      const fromMiddle = Math.abs(index - 2)
      return line(star(304 + index * 48, 502 - fromMiddle ** 2 * 3, 23 - fromMiddle * 2), gold, 4)
    }),
    solid(
      path('M376 306H424C426 342 444 364 462 382L430 376L400 408L370 376L338 382C356 364 374 342 376 306Z'),
      gold,
      'round',
    ),
    solid(box(358, 292, 84, 20, 10), gold, 'round'),
    solid(
      path(
        'M400 126C408 190 450 206 450 246C450 276 424 294 400 294S350 276 350 246C350 206 392 190 400 126Z',
      ),
      gold,
      'round',
    ),
    solid(oval(400, 246, 15, 20), color, 'ball'),
  ].join('')

export const mistBottle: Drawing = (color) =>
  [
    shadow(220, 430),
    line(path('M540 636Q556 520 606 430'), '#4f7d4b', 5),
    repeat(4, (leaf) => {
      const stem = `M${546 + leaf * 13} ${596 - leaf * 48}`
      return fill(
        path(`${stem}q14-44 62-36q-14 44-62 36${stem}q-40-18-30-62q40 18 30 62`),
        leaf % 2 === 0 ? '#5f9459' : '#7fb070',
      )
    }),
    solid(box(376, 168, 48, 50, 8), paper, 'round'),
    fill(oval(390, 188, 5), ink),
    solid(box(358, 212, 84, 52, 6), gold, 'round'),
    solid(
      path('M362 262H438Q492 276 492 336V614Q492 640 466 640H334Q308 640 308 614V336Q308 276 362 262Z'),
      color,
      'round',
    ),
    solid(box(308, 386, 184, 190), paper, 'round'),
    repeat(6, (petal) => {
      const angle = (petal * Math.PI) / 3
      return fill(oval(400 + 22 * Math.cos(angle), 456 + 22 * Math.sin(angle), 15), color, 0.8)
    }),
    fill(oval(400, 456, 10), gold),
    line(path('M358 522H442'), darken(color, 0.5), 6),
    line(path('M376 542H424'), darken(color, 0.5), 3, 0.6),
  ].join('')
