# The site's packages from npm, which are installed under build/, and the lint of its TypeScript.

NPM_MODULES = build/npm/node_modules
NPM = $(NPM_MODULES)/.package-lock.json
ESBUILD = NODE_PATH=$(NPM_MODULES) $(NPM_MODULES)/.bin/esbuild --bundle --target=es2022 \
	--log-level=warning
TYPESCRIPT = $(shell find framework tests -name '*.ts')

.PHONY: packages-npm lint-typescript

# Other builds of Node.js bring their own npm, and Debian's package would remove them.
packages-npm: packages-run
	@command -v npm >/dev/null || framework/platform/posix/packages.sh npm

$(NPM): framework/tools/site/package.json framework/tools/site/package-lock.json | packages-npm
	@mkdir -p build/npm
	$(Q)cp $^ build/npm
	$(Q)cd build/npm && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

lint: lint-typescript
lint-typescript: $(NPM)
	$(Q)$(NPM_MODULES)/.bin/tsc --project framework/tools/site
	$(Q)$(NPM_MODULES)/.bin/eslint --config framework/tools/site/eslint.config.js $(TYPESCRIPT)
