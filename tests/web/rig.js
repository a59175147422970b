// Goes ahead of a page's own scripts. It takes over the clock and the seed, and listens to the sound.

Math.random = () => 7 / 2 ** 53;

const rig = {
    now: 0,
    waiting: null,
    sleep: milliseconds => new Promise(wake => setTimeout(wake, milliseconds)),

    async ready() {
        while (!rig.waiting && document.getElementById('message').hidden) await rig.sleep(10);
    },

    play(frames) {
        for (let i = 0; i < frames && rig.waiting; i++) {
            const frame = rig.waiting;
            rig.waiting = null;
            frame(rig.now += 20);
        }
    },

    // Plays until `wanted` seconds of sound have been heard, but for at most `most`. Gives how many.
    async listen(wanted, most) {
        const samples = new Float32Array(2048), end = performance.now() + most * 1000;
        let heard = 0, before = rig.ear?.context.currentTime ?? 0;
        while (heard < wanted && performance.now() < end) {
            rig.play(1);
            await rig.sleep(30);
            if (!rig.ear) continue;
            rig.ear.getFloatTimeDomainData(samples);
            if (samples.some(sample => Math.abs(sample) > 0.01))
                heard += rig.ear.context.currentTime - before;
            before = rig.ear.context.currentTime;
        }
        return heard;
    },
};

requestAnimationFrame = frame => { rig.waiting = frame; };
cancelAnimationFrame = () => { rig.waiting = null; };

// Most players have a GPU, so the driver goes unnamed unless a test sets rig.lacksGpu.
const usualExtension = WebGL2RenderingContext.prototype.getExtension;
WebGL2RenderingContext.prototype.getExtension = function(name) {
    return name === 'WEBGL_debug_renderer_info' && !rig.lacksGpu ? null : usualExtension.call(this, name);
};

const usualConnect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function(target, ...rest) {
    if (target instanceof AudioDestinationNode)
        usualConnect.call(this, rig.ear ??= this.context.createAnalyser());
    return usualConnect.call(this, target, ...rest);
};
