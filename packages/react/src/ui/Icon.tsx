const paths = {
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  sliders: 'M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5',
  more: 'M5 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M12 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M19 11.3a.7.7 0 100 1.4.7.7 0 000-1.4',
  check: 'M5 13l5 5L19 7',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17v.1',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  sheet: 'M5 4h14v16H5zM5 9h14M12 9v11M5 14.5h14',
  cards: 'M10 4h10v14H10zM7 7H4v14h10',
  clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8v4l3 2',
  pause: 'M9 5v14M15 5v14',
  bolt: 'M13 3L5 14h6l-1 7 8-11h-6z',
  bot: 'M5 9h14v10H5zM12 9V5M12 4.5v.1M9 13v1.5M15 13v1.5M2.5 13v2M21.5 13v2',
  people: 'M9 5a3 3 0 100 6 3 3 0 000-6zM3 19c0-6 12-6 12 0M16 5.5a3 3 0 010 5.5M18 14.5c2 .8 3 2.2 3 4.5',
  offline:
    'M3 3l18 18M2.5 9.5a14 14 0 013-2.2M10 5.7a14 14 0 0111.5 3.8M6 13a9 9 0 014-2.2M16 11.5l2 1.5M9.5 16.2a4 4 0 015 0M12 19.5v.1',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  arrow: 'M12 20V5M6 11l6-6 6 6',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  eye: 'M2.5 12c5-8 14-8 19 0-5 8-14 8-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  flask: 'M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9',
  trophy: 'M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8',
}

export type IconName = keyof typeof paths

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={paths[name]} />
    </svg>
  )
}
