-- CreateIndex
CREATE UNIQUE INDEX "GameTable_id_epoch_key" ON "GameTable"("id", "epoch");
