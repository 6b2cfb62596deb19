import { type CSSVariablesResolver, createTheme } from '@mantine/core'
import { t } from '../ui/text.ts'

export const theme = createTheme({
  primaryColor: 'felt',
  primaryShade: 8,
  colors: {
    felt: [
      '#edf8f3',
      '#d7efe4',
      '#b0dfca',
      '#84cdad',
      '#5cba93',
      '#3ba47b',
      '#258c65',
      '#1a7654',
      '#136146',
      '#0d4a35',
    ],
  },
  defaultRadius: 'md',
  respectReducedMotion: true,
  headings: { sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1.05rem' }, h3: { fontSize: '0.95rem' } } },
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', radius: 'sm', miw: 'max-content', fz: 'xs', fw: 600 } },
    CloseButton: { defaultProps: { 'aria-label': t('close') } },
    Notification: { styles: { description: { color: 'var(--mantine-color-text)' } } },
    Paper: { defaultProps: { withBorder: true } },
  },
})

/** Mantine's own shades of these fall short of WCAG AA. */
export const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#5a636b',
    '--mantine-color-placeholder': '#6b747c',
    '--mantine-color-error': '#b42318',
    '--mantine-color-red-filled': '#b42318',
    '--mantine-color-red-filled-hover': '#912018',
    '--mantine-color-red-light-color': '#a11f16',
    '--mantine-color-yellow-light-color': '#7a4b00',
    '--mantine-color-blue-light-color': '#14528c',
  },
})
