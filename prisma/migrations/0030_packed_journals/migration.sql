-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "needsPacking" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "packingTriedAt" TIMESTAMPTZ(3);

UPDATE "GameTable" SET "needsPacking" = false WHERE "journalExpired";

-- CreateTable
CREATE TABLE "PackedJournal" (
    "tableId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "tail" BYTEA NOT NULL,
    "steps" BYTEA NOT NULL,
    "lastSeqByEpoch" JSONB NOT NULL,

    CONSTRAINT "PackedJournal_pkey" PRIMARY KEY ("tableId")
);

-- CreateIndex
CREATE INDEX "GameTable_needsPacking_idx" ON "GameTable"("endedAt", "packingTriedAt") WHERE ("needsPacking" = true);

-- AddForeignKey
ALTER TABLE "PackedJournal" ADD CONSTRAINT "PackedJournal_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;
