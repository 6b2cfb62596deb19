import { t } from './text.ts'

export type RoleName = 'landlord' | 'peasant'

const hats = {
  landlord: (
    <>
      <circle cx="16" cy="3.5" r="2.6" fill="#f0c566" />
      <path d="M4 17C4 1.5 28 1.5 28 17Z" fill="#c4162e" />
      <path d="M3 15.5Q16 12 29 15.5V20.5Q16 17 3 20.5Z" fill="#f0c566" />
      <circle cx="16" cy="16" r="2.6" fill="#2fae8b" />
    </>
  ),
  peasant: <path d="M16 5L31 17Q16 23 1 17ZM16 5L10 19.5M16 5L22 19.5" fill="#dcc48a" />,
}

export function Hat({ role }: { role: RoleName }) {
  return (
    <svg
      className="hat"
      viewBox="0 0 32 22"
      stroke="#2a1f05"
      strokeWidth="0.8"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {hats[role]}
    </svg>
  )
}

export const roleOf = (seat: number, landlord: number): RoleName => (seat === landlord ? 'landlord' : 'peasant')

export function RoleMark({ role }: { role: RoleName }) {
  return (
    <span className={`role-mark ${role}`}>
      <Hat role={role} />
      <b>{t(role)}</b>
    </span>
  )
}
