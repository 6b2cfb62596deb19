import { Button, type ButtonProps } from '@mantine/core'
import type { Endpoint } from '@seatkeeper/api/admin'
import { basePath } from '@seatkeeper/api/react'
import { IconDownload } from '@tabler/icons-react'
import { pathOf } from '../api/endpoints.ts'
import { t } from './text.ts'

export const CsvButton = ({ endpoint, query, ...button }: { endpoint: Endpoint; query: object } & ButtonProps) => (
  <Button
    component="a"
    href={basePath + pathOf(endpoint, query)}
    download
    variant="default"
    leftSection={<IconDownload size={16} aria-hidden />}
    {...button}
  >
    {t('csv')}
  </Button>
)
