import { Parser } from 'htmlparser2'

const blocks = new Set('p div ul ol table h1 h2 h3 h4 h5 h6 blockquote section hr'.split(' '))
const unseen = new Set(['script', 'style', 'head', 'title'])

// Only real tags count, so that `size <M or >XL` stays as it is.
const markup =
  /<\/[a-z][a-z\d]*>|<(?:p|br|hr|div|span|img|ul|li|meta)(?:\s[^<>]*)?\/?>|<!--|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i

/** HTML as the text that a reader sees, with its paragraphs and lists. Anything else comes back unchanged. */
export function toPlainText(html: string): string {
  if (!markup.test(html)) return html
  // WordPress keeps paragraphs as bare line breaks.
  const keepsBreaks = !/<(p|br|div)\b/i.test(html)
  let text = ''
  let unseenDepth = 0
  const parser = new Parser({
    onopentagname(name) {
      if (unseen.has(name)) unseenDepth += 1
      else if (blocks.has(name)) text += '\n\n'
      else if (name === 'br') text += '\n'
      else if (name === 'li' || name === 'tr') text = `${text.trimEnd()}\n${name === 'li' ? '• ' : ''}`
      else if (name === 'td' || name === 'th') text += ' '
    },
    ontext(part) {
      if (unseenDepth === 0) text += keepsBreaks ? part : part.replaceAll('\n', ' ')
    },
    onclosetag(name) {
      if (unseen.has(name)) unseenDepth -= 1
      else if (blocks.has(name)) text += '\n\n'
    },
  })
  parser.end(html)
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/•\n+/g, '• ')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
