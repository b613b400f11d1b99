import type { ProductStatus } from '@shared/models'
import { fold } from '@shared/text'

function byWord<Value extends string>(words: Record<Value, string>): Map<string, Value> {
  const entries = Object.entries(words) as [Value, string][]
  return new Map(
    entries.flatMap(([value, list]) => list.split('|').map((word) => [fold(word), value] as const)),
  )
}

/** By folded word. */
export const statusWords = byWord<ProductStatus>({
  active: 'active|published|publish|enabled|true|yes|y|1|actif|publié|en ligne|vrai|oui|نشط|منشور|مفعل|نعم',
  draft:
    'draft|inactive|unpublished|unlisted|hidden|private|disabled|false|no|n|0|-1|brouillon|inactif|masqué|faux|non|مسودة|غير نشط|مخفي|لا',
  archived: 'archived|archivé|archivée|مؤرشف',
})

export const colorWords = byWord<string>({
  '#000000': 'black|noir|noire|أسود',
  '#ffffff': 'white|blanc|blanche|أبيض',
  '#808080': 'grey|gray|gris|grise|رمادي',
  '#ff0000': 'red|rouge|أحمر',
  '#008000': 'green|vert|verte|أخضر',
  '#0000ff': 'blue|bleu|bleue|أزرق',
  '#ffff00': 'yellow|jaune|أصفر',
  '#ffa500': 'orange|برتقالي',
  '#ffc0cb': 'pink|rose|وردي',
  '#800080': 'purple|violet|violette|بنفسجي',
  '#8b4513': 'brown|marron|brun|بني',
  '#f5f5dc': 'beige|بيج',
  '#ffd700': 'gold|or|doré|dorée|ذهبي',
  '#c0c0c0': 'silver|argent|argenté|argentée|فضي',
})
