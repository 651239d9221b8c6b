package dev.ransu.examples.games;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import java.awt.Color;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A hundred stages from one seed. Each stage has a child seed, so stage 73 needs none of the 72 before it. Within a
 * stage, layout, combat and visual effects have a stream each, so a replay holds at any graphics setting.
 */
public final class DungeonStages {
    static final int WIDTH = 32;
    static final int HEIGHT = 22;
    private static final Seed GAME = Seed.of(2026);

    record Stage(List<Rectangle> rooms, List<Rectangle> corridors) {}

    record Fight(List<Integer> damage, List<Float> sparkAngles) {}

    private DungeonStages() {}

    private static Rng stream(int stage, String purpose) {
        return GAME.child("stage").child(stage).child(purpose).rng();
    }

    /** Scatters rooms that do not touch, and joins each to the one before it. */
    static Stage stage(int number) {
        Rng layout = stream(number, "layout");
        Stage stage = new Stage(new ArrayList<>(), new ArrayList<>());
        for (int attempt = 0; attempt < 40 && stage.rooms.size() < 4 + number / 20; attempt++) {
            int width = layout.nextInt(4, 9);
            int height = layout.nextInt(3, 7);
            var room =
                    new Rectangle(layout.nextInt(1, WIDTH - width), layout.nextInt(1, HEIGHT - height), width, height);
            var withWalls = new Rectangle(room.x - 1, room.y - 1, width + 2, height + 2);
            if (stage.rooms.stream().noneMatch(withWalls::intersects)) {
                if (!stage.rooms.isEmpty()) {
                    stage.corridors.addAll(join(stage.rooms.getLast(), room));
                }
                stage.rooms.add(room);
            }
        }
        return stage;
    }

    private static List<Rectangle> join(Rectangle from, Rectangle to) {
        int x0 = (int) from.getCenterX();
        int y0 = (int) from.getCenterY();
        int x1 = (int) to.getCenterX();
        int y1 = (int) to.getCenterY();
        return List.of(
                new Rectangle(Math.min(x0, x1), y0, Math.abs(x1 - x0) + 1, 1),
                new Rectangle(x1, Math.min(y0, y1), 1, Math.abs(y1 - y0) + 1));
    }

    /** Ten blows. Sparks drawn from the combat stream would make the damage depend on their number. */
    static Fight fight(int stage, int sparksPerBlow) {
        Rng combat = stream(stage, "combat");
        Rng effects = stream(stage, "effects");
        Fight fight = new Fight(new ArrayList<>(), new ArrayList<>());
        for (int blow = 0; blow < 10; blow++) {
            fight.damage.add(Samplers.intsInclusive(1, 20).next(combat));
            for (int spark = 0; spark < sparksPerBlow; spark++) {
                fight.sparkAngles.add(360 * effects.nextFloat());
            }
        }
        return fight;
    }

    /** Draws stages 1 to 100 in rows of ten, each with its first room in orange. */
    public static void main(String[] args) throws IOException {
        Picture picture = new Picture(20 * WIDTH, 20 * HEIGHT, Picture.NIGHT);
        for (int i = 0; i < 100; i++) {
            Stage stage = stage(i + 1);
            paint(
                    picture,
                    i,
                    List.of(new Rectangle(WIDTH, HEIGHT)),
                    (i + i / 10) % 2 == 0 ? Color.BLACK : Picture.NIGHT);
            paint(picture, i, stage.corridors, Picture.GREY);
            paint(picture, i, stage.rooms, Picture.BLUE);
            paint(picture, i, stage.rooms.subList(0, 1), Picture.ORANGE);
        }
        System.out.println("stage 73, no sparks:  " + fight(73, 0).damage);
        System.out.println("stage 73, 500 sparks: " + fight(73, 50).damage);
        picture.save(args, "dungeon-stages.png");
    }

    private static void paint(Picture picture, int slot, List<Rectangle> areas, Color color) {
        picture.pen.setColor(color);
        for (Rectangle area : areas) {
            picture.pen.fillRect(
                    2 * (slot % 10 * WIDTH + area.x),
                    2 * (slot / 10 * HEIGHT + area.y),
                    2 * area.width,
                    2 * area.height);
        }
    }
}
