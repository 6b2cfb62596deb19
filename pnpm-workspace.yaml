packages:
  - apps/*
  - games/*
  - packages/*
  - bench
  - e2e
  - examples/starter

# Lets `npm start` and `npm test` install what is missing by themselves.
verifyDepsBeforeRun: install

# Their install scripts only download or check binaries that are not needed.
allowBuilds:
  "@prisma/engines": false
  esbuild: false
  prisma: false
  rwebtransport: false

# The tests of host and client use testkit, which is built on them.
ignoreWorkspaceCycles: true

# It reads imports through the compiler's JavaScript interface, which TypeScript 7 no longer has.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9

permissions:
  "@tanstack/react-router":
    skills: false
