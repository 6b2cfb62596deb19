import { t } from './text.ts'
import { useIsDemo } from './use-is-demo.ts'
import './demo.css'

export function DemoMark() {
  return useIsDemo() && <aside className="demo-mark">{t('mark')}</aside>
}
