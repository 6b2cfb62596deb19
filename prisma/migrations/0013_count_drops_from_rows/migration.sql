-- AlterTable
ALTER TABLE "Statistic" DROP COLUMN "abandons",
DROP COLUMN "app_background",
DROP COLUMN "heartbeat_timeout",
DROP COLUMN "kicked",
DROP COLUMN "network_change",
DROP COLUMN "page_closed",
DROP COLUMN "server_close",
DROP COLUMN "socket_error";
