/** The path of the club's address, such as `/cards`. It is empty at the root. */
export const basePath = new URL('..', document.baseURI).pathname.replace(/\/$/, '')
