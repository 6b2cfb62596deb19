// These lists are model-written. They are short, and leave out whatever is often innocent, such as 操, 日, 靠 and 妈的.

/** Chinese abuse, and its usual spellings in Latin letters. English comes from the package `obscenity`. */
export const blockedWords = `
  傻逼 傻屄 傻b 煞笔 肏 操你妈 操你媽 草你妈 艹你妈 草泥马 日你妈 干你娘 幹你娘 去你妈 滚你妈 你妈逼 妈了个逼 你妈死了
  他妈的 他媽的 狗日的 狗娘养 王八蛋 婊子 贱人 賤人 贱货 脑残 智障 鸡巴 死全家 nmsl cnm
  煞筆 草你媽 草泥馬 滾你媽 你媽逼 你媽死了 狗娘養 賤貨 腦殘 雞巴`
  .trim()
  .split(/\s+/)

/** Ordinary words and phrases that hold a blocked one. */
export const allowedWords = [
  ...'电脑残 大脑残 智障碍 鸡巴不得 鸡巴掌 贫贱人 去你妈妈 日你妈妈 体操你妈 去你妈家 生日你妈 電腦殘 大腦殘 雞巴不得 雞巴掌'.split(
    ' ',
  ),
  ...'fu feckless booby dicker dickey dicky cocker retardant bich bích babich cummings shiite shiites rapped annals'.split(
    ' ',
  ),
  'tit for tat',
  'chink in',
  'moby dick',
  'cum laude',
]
