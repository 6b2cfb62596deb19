-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "dormantUntil" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "PendingEffect" ADD COLUMN     "failure" TEXT;
