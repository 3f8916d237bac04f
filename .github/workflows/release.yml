name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check that the tag is the module's version
        run: |
          version=$(jq -r .version module.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but module.json has version $version."
            exit 1
          fi
      - run: npm ci
      - run: npm run test:unit
      - run: npm run package -- --base-url "$RELEASES/download/$GITHUB_REF_NAME" --latest-url "$RELEASES/latest/download"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/module.zip release/module.json --verify-tag --generate-notes
