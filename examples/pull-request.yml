# Save this as .github/workflows/check.yml. In place of OWNER/dicegrid, put the repository that
# publishes dicegrid's releases.
on: pull_request
permissions: { contents: read }
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 2, persist-credentials: false }
      - name: Download dicegrid
        run: gh release download --repo OWNER/dicegrid --pattern '*.deb' --output /tmp/dicegrid.deb
        env: { GH_TOKEN: "${{ github.token }}" }
      - run: sudo dpkg --install /tmp/dicegrid.deb
      - name: Check the solutions that changed
        shell: bash
        run: |
          git diff -z --name-only --diff-filter=d HEAD^1 HEAD |
            git -c core.symlinks=false checkout-index -z --stdin --prefix="$RUNNER_TEMP/changed/"
          mkdir -p "$RUNNER_TEMP/changed" && cd "$RUNNER_TEMP/changed"
          # If none of them is a solution, dicegrid ends with status 2 and prints no table.
          dicegrid check . --format github --summary >"$GITHUB_STEP_SUMMARY" ||
            { [ $? -eq 2 ] && [ ! -s "$GITHUB_STEP_SUMMARY" ]; }
