package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Domain;
import java.util.List;

/** A texture with a surface of its own in each channel. */
public record Channels(List<Channel> list) implements Texture {
    /** Whether the user gave any channel a range. */
    public boolean hasGivenRange() {
        return list.stream().anyMatch(channel -> channel.given() != null);
    }

    @Override
    public int channels() {
        return list.size();
    }

    @Override
    public List<ShadeRange> ranges() {
        return list.stream().map(Channel::range).toList();
    }

    @Override
    public void check(Pages pages) {
        var _ = at(pages.extremes());
    }

    @Override
    public float[][] planes(Pages pages, Patch patch) {
        return at(pages.pointsOf(patch));
    }

    private float[][] at(Domain points) {
        return list.stream().map(channel -> channel.surface().at(points)).toArray(float[][]::new);
    }
}
