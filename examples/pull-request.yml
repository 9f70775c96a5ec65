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
          mapfile -d '' files < <(git diff -z --name-only --diff-filter=d HEAD^1 HEAD |
            grep -zE '\.(c|cc|cpp|java|py|js)$' | grep -zE '14499|23288|주사위.*굴리기|정육면체.*굴리기')
          [ "${#files[@]}" -ne 0 ] || exit 0
          dicegrid check --format github --summary -- "${files[@]}" >>"$GITHUB_STEP_SUMMARY"
