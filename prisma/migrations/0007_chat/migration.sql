-- CreateEnum
CREATE TYPE "ReportCause" AS ENUM ('abuse', 'spam', 'name', 'cheating');

-- CreateEnum
CREATE TYPE "ReportOutcome" AS ENUM ('dismissed', 'acted');

-- CreateTable
CREATE TABLE "ChatLine" (
    "id" SERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "requestId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ChatLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "reporterId" TEXT NOT NULL,
    "cause" "ReportCause" NOT NULL,
    "note" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "outcome" "ReportOutcome",
    "sanction" "SanctionKind",
    "handlerName" TEXT,
    "reason" TEXT,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReportLine" (
    "reportId" TEXT NOT NULL,
    "id" INTEGER NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ReportLine_pkey" PRIMARY KEY ("reportId","id")
);

-- CreateIndex
CREATE INDEX "ChatLine_tableId_id_idx" ON "ChatLine"("tableId", "id");

-- CreateIndex
CREATE INDEX "ChatLine_at_idx" ON "ChatLine"("at");

-- CreateIndex
CREATE UNIQUE INDEX "ChatLine_accountId_requestId_key" ON "ChatLine"("accountId", "requestId");

-- CreateIndex
CREATE INDEX "Report_outcome_createdAt_idx" ON "Report"("outcome", "createdAt");

-- CreateIndex
CREATE INDEX "Report_accountId_createdAt_idx" ON "Report"("accountId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Report_reporterId_tableId_accountId_key" ON "Report"("reporterId", "tableId", "accountId");

-- CreateIndex
CREATE INDEX "ReportLine_accountId_idx" ON "ReportLine"("accountId");

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReportLine" ADD CONSTRAINT "ReportLine_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "Report"("id") ON DELETE CASCADE ON UPDATE CASCADE;
