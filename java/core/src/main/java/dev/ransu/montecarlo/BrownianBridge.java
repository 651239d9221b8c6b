package dev.ransu.montecarlo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Builds independent Brownian paths from their ends inwards, each point given its nearest known neighbours. Of the points
 * that could come next, in any of the paths, it takes the one that adds the most variance over all the times. See B.
 * Moskowitz and R. E. Caflisch, "Smoothness and Dimension Reduction in Quasi-Monte Carlo Methods", Mathematical and
 * Computer Modelling 23(8-9), 1996.
 */
final class BrownianBridge {
    /** Stands for time 0 as a left neighbour, and for no right neighbour. */
    private static final int NONE = -1;

    /** W(step) = deviation z + leftWeight W(left) + rightWeight W(right). */
    private record Point(
            int path,
            int step,
            int left,
            int right,
            double leftWeight,
            double rightWeight,
            double deviation,
            double importance) {}

    private final double[] times;
    private final List<Point> order = new ArrayList<>();

    /** Takes how much each path's variance counts. A first time of 0 is left to the caller. */
    BrownianBridge(double[] times, double[] variances) {
        this.times = times;
        int origin = times[0] == 0 ? 0 : NONE;
        var ready = new PriorityQueue<>(Comparator.comparingDouble((Point point) -> -point.importance)
                .thenComparingInt(Point::step)
                .thenComparingInt(Point::path));
        for (int path = 0; path < variances.length && origin < times.length - 1; path++) {
            ready.add(point(path, variances[path], origin, times.length - 1, NONE));
        }
        for (Point point = ready.poll(); point != null; point = ready.poll()) {
            order.add(point);
            if (point.step - point.left > 1) {
                ready.add(middle(point.path, variances[point.path], point.left, point.step));
            }
            if (point.right - point.step > 1) {
                ready.add(middle(point.path, variances[point.path], point.step, point.right));
            }
        }
    }

    void fill(Batch batch, double[][][] paths) {
        for (Point point : order) {
            double[][] path = paths[point.path];
            double[] row = path[point.step];
            batch.normals(row);
            if (point.right == NONE) {
                Rows.scale(row, point.deviation);
            } else if (point.left == NONE) {
                Rows.scaleAndAdd(row, point.deviation, point.rightWeight, path[point.right]);
            } else {
                Rows.scaleAndAdd(
                        row, point.deviation, point.leftWeight, path[point.left], point.rightWeight, path[point.right]);
            }
        }
    }

    /**
     * The point between two others with the greatest variance, from the middle half of the steps. That limit keeps the
     * bridge shallow on any grid.
     */
    private Point middle(int path, double variance, int left, int right) {
        double halfway = time(left) / 2 + time(right) / 2;
        int margin = Math.max(1, (right - left) / 4);
        int step = left + margin;
        while (step < right - margin && times[step + 1] - halfway < halfway - times[step]) {
            step++;
        }
        return point(path, variance, left, step, right);
    }

    private Point point(int path, double variance, int left, int step, int right) {
        double since = times[step] - time(left);
        double leftWeight = right == NONE ? 1 : (times[right] - times[step]) / (times[right] - time(left));
        double rightWeight = right == NONE ? 0 : since / (times[right] - time(left));
        // The point moves the steps on either side too, by a share that falls to 0 at its neighbours.
        double squares = 0;
        for (int i = left + 1; i <= Math.max(step, right - 1); i++) {
            double share = i <= step
                    ? (times[i] - time(left)) / since
                    : (times[right] - times[i]) / (times[right] - times[step]);
            squares += share * share;
        }
        double own = since * leftWeight;
        return new Point(path, step, left, right, leftWeight, rightWeight, Math.sqrt(own), variance * own * squares);
    }

    private double time(int step) {
        return step == NONE ? 0 : times[step];
    }
}
