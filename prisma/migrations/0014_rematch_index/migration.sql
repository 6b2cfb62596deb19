-- CreateIndex
CREATE INDEX "GameTable_rematchId_idx" ON "GameTable"("rematchId") WHERE ("rematchId" IS NOT NULL);
