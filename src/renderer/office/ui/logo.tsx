/** A shop front: an awning over an arched door. */
export function Logo({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="8" fill="#17634a" />
      <path
        d="M8.5 7h15l2.5 5.5a2.5 2.5 0 0 1-5 0 2.5 2.5 0 0 1-5 0 2.5 2.5 0 0 1-5 0 2.5 2.5 0 0 1-5 0z"
        fill="#f2c572"
      />
      <path d="M8.5 17h15v8H19v-3a3 3 0 0 0-6 0v3H8.5z" fill="#fdfaf3" />
    </svg>
  )
}
