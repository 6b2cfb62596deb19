import type { ComponentProps } from 'react'
import './button.css'

interface Props extends ComponentProps<'button'> {
  tone?: 'primary' | 'plain' | 'quiet' | 'danger'
  small?: boolean
}

export function Button({ tone = 'plain', small, className = '', ...rest }: Props) {
  return <button type="button" className={`button ${tone} ${small ? 'small' : ''} ${className}`} {...rest} />
}
