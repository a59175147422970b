// make_offline COURSE WORKER SITE: the last step in making a site.

import { readFileSync } from 'node:fs';
import { addBlankCourse, addServiceWorker } from './offline_files';

const [course, worker, site] = process.argv.slice(2);
addBlankCourse(course, site);
addServiceWorker(readFileSync(worker, 'utf8'), site);
