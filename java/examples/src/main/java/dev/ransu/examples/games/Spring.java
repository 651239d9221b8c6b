package dev.ransu.examples.games;

/** A damped spring. It moves by the exact solution, so one long step equals two short ones. */
final class Spring {
    private final double frequency; // radians per second
    private final double decay; // per second
    private double position;
    private double velocity;

    Spring(double swingsPerSecond, double decay) {
        this.frequency = Math.TAU * swingsPerSecond;
        this.decay = decay;
    }

    double position() {
        return position;
    }

    /** Changes the velocity at once. Unlike a force, a kick must not be scaled by the frame time. */
    void kick(double impulse) {
        velocity += impulse;
    }

    void advance(double seconds) {
        double fade = Math.exp(-decay * seconds);
        double cos = fade * Math.cos(frequency * seconds);
        double sin = fade * Math.sin(frequency * seconds);
        double swing = (velocity + decay * position) / frequency;
        double next = position * cos + swing * sin;
        velocity = frequency * (swing * cos - position * sin) - decay * next;
        position = next;
    }
}
