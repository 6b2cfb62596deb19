import { Link } from 'wouter'

export const PlayerLink = ({ account, name }: { account: string; name: string }) => (
  <Link href={`/players/${account}`}>
    <bdi>{name}</bdi>
  </Link>
)
