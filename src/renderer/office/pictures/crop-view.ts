import { type Area, clamp, type Size } from './crop'

/** Where the turned picture lies on the stage: screen pixels for each of its own, and its top left corner. */
export interface View {
  scale: number
  left: number
  top: number
}

/** Keeps the handles of a frame at the picture's edge within reach. */
const margin = 20
const smallestFrameShare = 0.6

/** Shows the whole picture, or closes in where the frame would be too small to judge. */
export function viewOf(area: Area, picture: Size, stage: Size): View {
  const room = { width: stage.width - 2 * margin, height: stage.height - 2 * margin }
  const scaleToFit = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height)
  const scale = Math.max(scaleToFit(picture), scaleToFit(area) * smallestFrameShare)

  function offset(start: 'x' | 'y', side: keyof Size): number {
    const spare = room[side] - picture[side] * scale
    if (spare >= 0) return margin + spare / 2
    const centringFrame = room[side] / 2 - (area[start] + area[side] / 2) * scale
    return margin + clamp(centringFrame, spare, 0)
  }
  return { scale, left: offset('x', 'width'), top: offset('y', 'height') }
}

export const onStage = (area: Area, { scale, left, top }: View): Area => ({
  x: left + area.x * scale,
  y: top + area.y * scale,
  width: area.width * scale,
  height: area.height * scale,
})

export const onPicture = (frame: Area, { scale, left, top }: View): Area => ({
  x: (frame.x - left) / scale,
  y: (frame.y - top) / scale,
  width: frame.width / scale,
  height: frame.height / scale,
})
