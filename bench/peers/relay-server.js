// The floor: it checks nothing, keeps nothing, and passes each move to the table's four sockets.
import { createServer } from 'node:http'
import { Server } from 'socket.io'

const http = createServer()
const io = new Server(http)
io.on('connection', (socket) => {
  const { table } = socket.handshake.auth
  void socket.join(table)
  socket.on('move', (...move) => io.to(table).emit('move', ...move))
})
http.listen(process.env.PORT, '127.0.0.1', () => console.log(`It is ready at http://127.0.0.1:${http.address().port}`))
