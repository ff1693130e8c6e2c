/// Hands a file to tinygltf, guarding against what it mishandles.
#include "model/gltf/gltf.h"

#include <libgen.h>
#include <string.h>

/// Extensions that change only how a surface is shaded, or that need no more than decoding an accessor does.
static bool can_honour(const char *extension) {
    static const char *const prefixes[] = {"KHR_mesh_quantization", "KHR_materials_", "KHR_texture_",
                                           "EXT_texture_",          "MSFT_texture_",  "KHR_lights_"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        if (strncmp(extension, prefixes[i], strlen(prefixes[i])) == 0) {
            return true;
        }
    }
    return false;
}

const gltf_document *gltf_parse(importer *import) {
    bool is_binary = strncmp(import->contents.data, "glTF", 4) == 0;
    const char *folder = dirname(arena_text(import->scratch, import->path, strlen(import->path)));
    gltf_document *document =
        gltf_document_parse(import->contents.data, import->contents.size, is_binary, folder);
    if (!document) {
        import_refuse(import, "too large for the memory there is");
    }
    arena_defer(import->scratch, gltf_document_destroy, document);
    // A compressed file also fails to parse, and the extension is the better explanation.
    for (size_t i = 0; i < document->required_extensions.count; i++) {
        const char *extension = document->required_extensions.items[i];
        if (!can_honour(extension)) {
            import_refuse(import, "needs the extension %s, which Feint does not read; export it without",
                          extension);
        }
    }
    if (document->failure) {
        import_refuse(import, "not valid glTF: %.200s", document->failure);
    }
    return document;
}
