// serve FOLDER PORT: serves the site, and opens it in the browser.

import { spawn } from 'node:child_process';
import { serve } from './server';

const [folder, port] = process.argv.slice(2);
// A browser keeps work apart for each address, so a port that is taken is not quietly changed.
const address = `http://localhost:${port}/`;

serve(folder, Number(port)).then(
  () => {
    console.log(`The course is at ${address}\nCtrl+C stops serving it.`);
    // With no desktop, the address above has to do.
    spawn('xdg-open', [address], { stdio: 'ignore', detached: true })
      .on('error', () => undefined)
      .unref();
  },
  (error: Error) => {
    console.error(
      `${address} cannot be served: ${error.message}\nChoose another port: make serve PORT=${Number(port) + 1 || 8000}`,
    );
    process.exitCode = 2;
  },
);
