import { translated } from '../i18n/language.ts'

export const text = translated(
  {
    title: 'Invitations',
    when: 'A player needs one to register when the setting door.registration is invite-only.',
    none: 'No invitation is open.',
    invite: 'Invite players',
    places: 'Places',
    days: 'Days',
    effect: (places: number, days: number) =>
      `You get one link. ${places === 1 ? 'One person' : `Up to ${places} people`} can register with it, within ${days === 1 ? 'a day' : `${days} days`}.`,
    reasons: ['A new member', 'The whole club'],
    link: 'Invitation link',
    linkNote: 'Copy it now. It is not shown again.',
    used: 'Used',
    expires: 'Expires',
    revoke: 'Withdraw',
    revokeEffect: 'The link stops working. Those who have registered with it keep their accounts.',
    revokeReasons: ['No longer needed', 'It reached the wrong people'],
  },
  {
    title: '邀请',
    when: '当设置 door.registration 为 invite-only 时，玩家需要邀请才能注册。',
    none: '没有有效的邀请。',
    invite: '邀请玩家',
    places: '名额',
    days: '有效天数',
    effect: (places, days) => `生成一个链接，${days} 天内最多可供 ${places} 人注册。`,
    reasons: ['新成员', '整个俱乐部'],
    link: '邀请链接',
    linkNote: '请现在复制，之后不再显示。',
    used: '已使用',
    expires: '到期时间',
    revoke: '撤回',
    revokeEffect: '链接随即失效，已注册的账号不受影响。',
    revokeReasons: ['不再需要', '链接已外泄'],
  },
)
