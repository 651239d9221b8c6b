package dev.ransu.cli.io;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The formats that the endings of file names stand for. */
public final class Endings {
    /** Endings that name a format. Those like {@code .dat}, {@code .out} and {@code .tmp} name none. */
    private static final Set<String> FORMATS = Set.of("""
            apng avif bmp dds eps exr gif hdr heic heif ico j2k jfif jp2 jpe jpeg jpg jxl ktx ktx2 pam pbm pcx pdf pfm
            pgm png png16 pnm ppm ps psd qoi svg tga tif tiff webp xcf
            asc bil bt dem dted hf2 hgt las laz r8 r16 r32 raw16 shp ter
            fbx glb gltf nii nrrd obj ply stl vdb vox vti vtk
            bin raw f16 f32 f64 i8 i16 i32 i64 u8 u16 u32 u64
            arrow avro db feather fits h5 hdf hdf5 jld2 mat nc npy npz orc parquet pickle pkl pt pth rda rdata rds
            safetensors sqlite zarr
            csv geojson htm html json jsonl ndjson text toml tsv txt xml yaml yml
            doc docx ods rtf xls xlsx
            aif aiff avi flac m4a mkv mov mp3 mp4 ogg wav webm
            7z br bz2 gz lz4 lzma rar tar tgz xz zip zst
            """.split("\\s+"));

    private Endings() {}

    /** What follows the last dot of the file's name, in lower case; empty if there is no dot or no file. */
    public static String of(@Nullable Path file) {
        String name = file == null ? "" : String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Whether the file's ending names a format, be it one that Ransu writes or another. */
    public static boolean namesFormat(@Nullable Path file) {
        return FORMATS.contains(of(file));
    }

    /**
     * The format that {@code written} gives for the file's ending, or {@code fallback} if the ending names no format.
     *
     * @throws IllegalArgumentException if it names a format that is not written
     */
    public static <F> F format(@Nullable Path file, Map<String, F> written, F fallback) {
        String ending = of(file);
        if (namesFormat(file) && !written.containsKey(ending)) {
            throw new IllegalArgumentException("this command does not write ." + ending + " files: let " + file
                    + " end in one of " + written.keySet().stream().sorted().collect(joining(", .", ".", ""))
                    + ", or give --format");
        }
        return written.getOrDefault(ending, fallback);
    }
}
