import { box, fill, group, line, oval, path, repeat, star } from './art/shapes'

const white = '#ffffff'

const badge = (color: string, ...marks: string[]): string => fill(box(0, 0, 800, 800), color) + marks.join('')

const around = (count: number, mark: string): string =>
  repeat(count, (index) => group(`rotate(${(360 / count) * index} 400 400)`, mark))

/** Invented names, each with its logo. */
export const brandLogos = {
  Toubkaltek: badge('#17406d', fill(path('M170 560L340 240L430 410L490 320L630 560Z'), white)),
  Zellix: badge('#0f766e', line(star(400, 400, 220), white, 36), fill(star(400, 400, 90), white)),
  Orbiqa: badge(
    '#4c3a9e',
    fill(oval(400, 400, 120), white),
    group('rotate(-25 400 400)', line(oval(400, 400, 250, 90), white, 26)),
  ),
  'Dar Nahas': badge(
    '#a5532a',
    line(path('M250 590V380C250 290 350 260 400 190C450 260 550 290 550 380V590Z'), white, 36),
    fill(oval(400, 430, 52), white),
  ),
  Kanouna: badge(
    '#b8322e',
    fill(
      path(
        'M400 180C430 300 550 340 550 470A150 150 0 0 1 250 470C250 410 290 380 310 330C330 370 350 380 365 385C350 310 360 240 400 180Z',
      ),
      white,
    ),
  ),
  Mijmar: badge(
    '#2f3640',
    fill(path('M200 420H600A200 180 0 0 1 200 420Z'), white),
    repeat(3, (wisp) => line(path(`M${310 + wisp * 90} 350q-36-40 0-76t0-76`), white, 26)),
  ),
  'Layali Oud': badge(
    '#2a1f3d',
    fill(path('M470 200A210 210 0 1 0 600 470A170 170 0 0 1 470 200Z'), '#e3bd6a'),
    fill(star(550, 310, 52), '#e3bd6a'),
  ),
  'Rose de Mgoun': badge('#b94a72', around(6, line(oval(400, 295, 70, 110), white, 20))),
  Sirocom: badge(
    '#d9731a',
    repeat(3, (wave) => line(path(`M210 ${290 + wave * 110}q95-80 190 0t190 0`), white, 42)),
  ),
  Noujoum: badge('#1d6fd1', around(4, fill(path('M400 160Q416 384 640 400H400Z'), white))),
}

export type BrandName = keyof typeof brandLogos
