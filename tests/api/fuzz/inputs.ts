import fc from 'fast-check'

/** Text put together from these pieces, which reaches further into a parser than random letters do. */
export const madeOf = (pieces: string[], maxLength = 8) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''))

export const anyText = fc.oneof(
  fc.string(),
  fc.string({ unit: 'binary' }),
  madeOf(['"', "'", '\\', '%', '*', '[', ']', '\0', '\n', ' ', '\u200f', '\ud800', 'é', 'ع', 'a', '1']),
  fc.constantFrom('__proto__', 'constructor', 'toString', 'undefined', 'null', '{{max}}', '$&'),
)

export const numberText = fc.oneof(
  madeOf([...'0159.,-+ ٣٫٬−eE%'.split(''), '000', 'E+99', 'DH', 'درهم', '\u00a0', '\u200f', '9'.repeat(160)]),
  fc.double().map(String),
  fc.bigInt().map(String),
)

export const dayText = fc.oneof(
  madeOf(['0000', '2026', '9999', '99999', '02', '12', '31', '1', '-', '/', '.', ' ', 'déc', 'T', ':', 'Z']),
  fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
  fc.date({ noInvalidDate: true }).map((date) => date.toISOString().slice(0, 10)),
  fc.constantFrom(
    ...'0000-01-01 9999-12-31 2026-02-30 2026-12 0000-01 9999-12'.split(' '),
    '0000-01-01T00:00:00+23:59',
    '9999-12-31T23:59:59-23:59',
  ),
)
