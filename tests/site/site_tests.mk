# make test-site: every tests/site/NAME_test.ts, one at a time, on the built site.
# F=NAME chooses a file, T=words the tests with those words in their names, and BROWSER=firefox the browser.

SITE_TESTS = $(wildcard tests/site/$(or $(F),*)_test.ts)

# Firefox has WebGL only on a display.
SITE_DISPLAY = $(if $(filter firefox,$(BROWSER)),xvfb-run -a)

.PHONY: test-site test-built-site test-firefox packages-browsers

packages-browsers: packages-run
	@framework/platform/posix/packages.sh web browsers

test-site: site
	@$(MAKE) test-built-site

test-built-site: $(NPM) | packages-browsers
	$(Q)$(ESBUILD) --platform=node --external:playwright-core --out-extension:.js=.cjs \
		--outdir=build/site-tests $(SITE_TESTS) tests/site/job_thread.ts
	$(Q)for test in $(SITE_TESTS:tests/site/%.ts=build/site-tests/%.cjs); do \
		NODE_PATH=$(NPM_MODULES) $(SITE_DISPLAY) node --test-reporter=tap $(if $(T),--test-name-pattern="$$T") $$test || \
			echo "# broke $$test"; \
	done | awk '{ print; fflush() } /^# pass / { passed += $$3 } /^# (fail|cancelled) / { failed += $$3 } \
		/^# broke / { broke++ } END { if (broke > failed) failed = broke; \
			printf "%d passed, %d failed\n", passed, failed; exit failed > 0 }'

# One learner's way through the built site.
test-firefox:
	@$(MAKE) --no-print-directory test-built-site BROWSER=firefox F=journey

# For make bench B=site.
build/bench/site_bench.cjs: tests/bench/site_bench.ts $(wildcard tests/site/*.ts) $(NPM)
	$(Q)$(ESBUILD) --platform=node --external:playwright-core --outfile=$@ $<
