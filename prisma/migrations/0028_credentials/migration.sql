-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "recoveryCodeHash" TEXT,
ADD COLUMN     "recoveryCodeMadeAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Login" ADD COLUMN     "browser" TEXT,
ADD COLUMN     "lastUsedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "SecondFactor" (
    "staffId" TEXT NOT NULL,
    "sealedSecret" BYTEA NOT NULL,
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "lastCounter" INTEGER NOT NULL DEFAULT 0,
    "recoveryCodeHashes" TEXT[],

    CONSTRAINT "SecondFactor_pkey" PRIMARY KEY ("staffId")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "staffId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scopes" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_tokenHash_key" ON "ApiToken"("tokenHash");

-- CreateIndex
CREATE INDEX "ApiToken_staffId_idx" ON "ApiToken"("staffId");

-- AddForeignKey
ALTER TABLE "SecondFactor" ADD CONSTRAINT "SecondFactor_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
