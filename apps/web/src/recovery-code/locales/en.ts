export const en = {
  title: 'Your recovery code',
  why: 'It gets you back in if you lose your password. It is shown only now, so keep it somewhere safe.',
  copy: 'Copy',
  copied: 'The code is copied.',
  copyByHand: 'The code is selected. Copy it from there.',
  download: 'Download',
  saved: 'I have kept it',
  file: 'Recovery code of {{name}}\n\n{{code}}\n\nIt works once, at {{address}}\n',
}
