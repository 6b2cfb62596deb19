import { Server } from 'boardgame.io/dist/cjs/server.js'
import { game } from './boardgame-game.js'

const { app, run } = Server({ games: [game], origins: false })
// It has no setting for the address, and would listen on every interface.
const listen = app.listen.bind(app)
app.listen = (port, ready) => listen(port, '127.0.0.1', ready)
const { appServer } = await run(Number(process.env.PORT))
console.log(`It is ready at http://127.0.0.1:${appServer.address().port}`)
