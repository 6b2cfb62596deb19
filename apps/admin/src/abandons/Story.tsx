import { Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core'
import type { AbandonStory } from '@seatkeeper/api/admin'
import { words } from '../i18n/words.ts'
import { PlayerLink, RoomLink, Tag, When } from '../ui/cells.tsx'
import { KindTag } from './Abandons.tsx'
import { Arithmetic } from './Arithmetic.tsx'
import { Claim, Events } from './Events.tsx'
import { sentence } from './sentence.ts'
import { Timeline } from './Timeline.tsx'

/** All that there is to know of one abandon, from the shortest telling to the longest. */
export function Story({ story }: { story: AbandonStory }) {
  return (
    <Stack>
      <Paper p="md">
        <Text fz={20} fw={600} mb={6}>
          {sentence(story.gist)}
        </Text>
        <Group gap="sm" fz="sm">
          <KindTag kind={story.kind} />
          <Tag>{words(`modes.${story.mode}`)}</Tag>
          <PlayerLink player={story.player} />
          <When at={story.at} />
          <span>
            {words('table')} <RoomLink id={story.table} />
          </span>
          {story.gist.claim && <Claim report={story.gist.claim} />}
        </Group>
      </Paper>
      <Timeline story={story} />
      <SimpleGrid type="container" cols={{ base: 1, '800px': 2 }} style={{ alignItems: 'start' }}>
        <Arithmetic story={story} />
        <Events story={story} />
      </SimpleGrid>
    </Stack>
  )
}
