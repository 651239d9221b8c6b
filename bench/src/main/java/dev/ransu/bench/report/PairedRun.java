package dev.ransu.bench.report;

import dev.ransu.bench.Beside;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Runs one JMH benchmark and its peers in turns of a few milliseconds, in one JVM. Where other tenants halve a machine's
 * speed for seconds at a time, JMH's separate forks cannot settle a ratio near 1.
 */
public final class PairedRun {
    private static final long TURN_NANOS = 3_000_000;
    private static final long WARM_UP_NANOS = 2_200_000_000L;
    private static final int TURNS = 61;

    /** Calls between readings of the clock, which would weigh on a short fill. */
    private static final int CALLS_PER_READING = 16;

    private final Map<String, String> parameters = new HashMap<>();
    private final Map<Class<?>, Object> states = new HashMap<>();

    private PairedRun() {}

    /** Takes {@code Suite.method} and each parameter as {@code name=value}. Prints the ratio to the fastest peer first. */
    public static void main(String[] arguments) throws Throwable {
        var run = new PairedRun();
        for (String assignment : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            String[] parts = assignment.split("=", 2);
            run.parameters.put(parts[0], parts[1]);
        }
        String[] name = arguments[0].split("\\.", 2);
        double[] rates = run.medianRates(Class.forName("dev.ransu.bench." + name[0]), name[1]);
        double peer = Arrays.stream(rates).skip(1).max().orElseThrow();
        IO.println(String.format(
                Locale.ROOT,
                "%.2fx: %.3g G/s beside %.3g for %s",
                rates[0] / peer,
                rates[0],
                peer,
                List.of(arguments)));
    }

    /** The rate of a benchmark, and then those of its peers. */
    private double[] medianRates(Class<?> suite, String name) throws Throwable {
        Method ours = method(suite, name);
        List<MethodHandle> calls = new ArrayList<>(List.of(bind(ours)));
        for (String peer : Objects.requireNonNull(ours.getAnnotation(Beside.class), "the benchmark has no peer")
                .value()) {
            calls.add(bind(method(suite, peer)));
        }
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            for (MethodHandle call : calls) {
                callsPerNanosecond(call);
            }
        }
        double[][] rates = new double[calls.size()][TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < rates.length; i++) {
                rates[i][turn] = valuesPerCall(ours) * callsPerNanosecond(calls.get(i));
            }
        }
        return Arrays.stream(rates)
                .mapToDouble(turns -> Arrays.stream(turns).sorted().toArray()[TURNS / 2])
                .toArray();
    }

    private static double callsPerNanosecond(MethodHandle call) throws Throwable {
        long start = System.nanoTime();
        // A slow call is a turn by itself.
        for (long calls = 1, burst = 1; ; burst = CALLS_PER_READING, calls += burst) {
            for (int i = 0; i < burst; i++) {
                call.invokeExact();
            }
            long nanos = System.nanoTime() - start;
            if (nanos >= TURN_NANOS) {
                return (double) calls / nanos;
            }
        }
    }

    private long valuesPerCall(Method benchmark) {
        var onMethod = benchmark.getAnnotation(OperationsPerInvocation.class);
        var declared = onMethod != null
                ? onMethod
                : benchmark.getDeclaringClass().getAnnotation(OperationsPerInvocation.class);
        return declared != null ? declared.value() : Long.parseLong(parameters.getOrDefault("valuesPerCall", "1"));
    }

    private static Method method(Class<?> suite, String name) {
        return Arrays.stream(suite.getMethods())
                .filter(method -> method.getName().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(suite.getSimpleName() + " has no benchmark " + name));
    }

    /** Gives a method its receiver and its arguments, all of which are states. */
    private MethodHandle bind(Method method) throws Throwable {
        MethodHandle handle = MethodHandles.publicLookup().unreflect(method);
        for (Class<?> type : handle.type().parameterList()) {
            handle = handle.bindTo(state(type));
        }
        return MethodHandles.dropReturn(handle);
    }

    /** Makes a state as JMH would. A parameter that was not given takes its first value. */
    private Object state(Class<?> type) throws Throwable {
        Object state = states.get(type);
        if (state == null) {
            state = type.getConstructor().newInstance();
            states.put(type, state);
            for (Field field : type.getFields()) {
                Param choices = field.getAnnotation(Param.class);
                if (choices != null) {
                    field.set(
                            state,
                            parse(field.getType(), parameters.getOrDefault(field.getName(), choices.value()[0])));
                }
            }
            for (Method method : type.getMethods()) {
                if (method.isAnnotationPresent(Setup.class)) {
                    bind(method).invokeExact();
                }
            }
        }
        return state;
    }

    private static Object parse(Class<?> type, String text) throws ReflectiveOperationException {
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        return type == String.class
                ? text
                : boxed.getMethod("valueOf", String.class).invoke(null, text);
    }
}
