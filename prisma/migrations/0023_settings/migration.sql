-- CreateTable
CREATE TABLE "SettingsRevision" (
    "id" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "staffName" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "values" JSONB NOT NULL,
    "changes" JSONB NOT NULL,

    CONSTRAINT "SettingsRevision_pkey" PRIMARY KEY ("id")
);
