#include "model/gltf/document.h"

#include <memory>
#include <stdexcept>
#include <tiny_gltf.h>

namespace {

struct owner : gltf_document {
    tinygltf::Model model;
    std::string message;
    std::vector<std::shared_ptr<void>> arrays;

    template <class Span, class Source, class Convert>
    void mirror(Span &span, const Source &source, Convert convert) {
        auto items = std::make_shared<std::vector<decltype(convert(*source.begin()))>>();
        items->reserve(source.size());
        for (const auto &each : source) {
            items->push_back(convert(each));
        }
        arrays.push_back(items);
        span = {items->data(), items->size()};
    }
};

template <class Span, class Item> Span span_of(const std::vector<Item> &items) {
    return {items.data(), items.size()};
}

gltf_accessor plain(const tinygltf::Accessor &a) {
    int width = tinygltf::GetNumComponentsInType(static_cast<uint32_t>(a.type));
    gltf_accessor result{a.bufferView, a.byteOffset, a.count,           a.componentType,
                         width,        a.normalized, a.sparse.isSparse, {}};
    if (const auto &s = a.sparse; s.isSparse) {
        result.sparse = {s.count,
                         s.indices.bufferView,
                         s.indices.byteOffset,
                         s.indices.componentType,
                         s.values.bufferView,
                         s.values.byteOffset};
    }
    return result;
}

void mirror_data(owner &o) {
    o.mirror(o.required_extensions, o.model.extensionsRequired, [](auto &name) { return name.c_str(); });
    o.mirror(o.buffers, o.model.buffers, [](auto &buffer) { return span_of<gltf_buffer>(buffer.data); });
    o.mirror(o.views, o.model.bufferViews, [](auto &view) {
        return gltf_view{view.buffer, view.byteOffset, view.byteLength, view.byteStride};
    });
    o.mirror(o.accessors, o.model.accessors, plain);
}

void mirror_scenes(owner &o) {
    o.scene = o.model.defaultScene;
    o.mirror(o.scenes, o.model.scenes, [](auto &scene) { return span_of<gltf_indices>(scene.nodes); });
    o.mirror(o.nodes, o.model.nodes, [](auto &node) {
        auto numbers = span_of<gltf_numbers, double>;
        return gltf_node{node.name.c_str(),
                         node.mesh,
                         node.skin,
                         span_of<gltf_indices>(node.children),
                         numbers(node.translation),
                         numbers(node.rotation),
                         numbers(node.scale),
                         numbers(node.matrix)};
    });
    o.mirror(o.skins, o.model.skins, [](auto &skin) {
        return gltf_skin{span_of<gltf_indices>(skin.joints), skin.inverseBindMatrices};
    });
}

tinygltf::Value extension(const tinygltf::Material &material, const char *name, const char *key) {
    auto found = material.extensions.find(name);
    return found != material.extensions.end() && found->second.Has(key) ? found->second.Get(key)
                                                                        : tinygltf::Value();
}

void mirror_meshes(owner &o) {
    o.mirror(o.materials, o.model.materials, [&](auto &source) {
        tinygltf::Value strength = extension(source, "KHR_materials_emissive_strength", "emissiveStrength");
        tinygltf::Value diffuse = extension(source, "KHR_materials_pbrSpecularGlossiness", "diffuseFactor");
        gltf_material material{span_of<gltf_numbers>(source.pbrMetallicRoughness.baseColorFactor),
                               span_of<gltf_numbers>(source.emissiveFactor),
                               {},
                               strength.IsNumber() ? strength.GetNumberAsDouble() : 1};
        o.mirror(material.diffuse, diffuse.Get<tinygltf::Value::Array>(),
                 [](auto &number) { return number.GetNumberAsDouble(); });
        return material;
    });
    o.mirror(o.meshes, o.model.meshes, [&](auto &source) {
        gltf_mesh mesh{source.name.c_str(), {}};
        o.mirror(mesh.primitives, source.primitives, [&](auto &part) {
            gltf_primitive primitive{{}, part.indices, part.material, part.mode};
            o.mirror(primitive.attributes, part.attributes, [](auto &pair) {
                return gltf_attribute{pair.first.c_str(), pair.second};
            });
            return primitive;
        });
        return mesh;
    });
}

void mirror_animations(owner &o) {
    o.mirror(o.animations, o.model.animations, [&](auto &source) {
        gltf_animation animation{source.name.c_str(), {}, {}};
        o.mirror(animation.channels, source.channels, [](auto &channel) {
            return gltf_channel{channel.sampler, channel.target_node, channel.target_path.c_str()};
        });
        o.mirror(animation.samplers, source.samplers, [](auto &sampler) {
            return gltf_sampler{sampler.input, sampler.output, sampler.interpolation.c_str()};
        });
        return animation;
    });
}

bool parse(owner &o, gltf_source source) {
    tinygltf::TinyGLTF parser;
    auto exists = [](const std::string &path, void *user) {
        const auto *from = static_cast<const gltf_source *>(user);
        return from->may_read(path.c_str(), from->context);
    };
    auto unexpanded = [](const std::string &path, void * /*user*/) { return path; };
    parser.SetFsCallbacks({exists, unexpanded, tinygltf::ReadWholeFile, nullptr, &source});
    const auto *raw = reinterpret_cast<const unsigned char *>(source.contents);
    auto size = static_cast<unsigned>(source.size);
    try {
        return source.is_binary
                   ? parser.LoadBinaryFromMemory(&o.model, &o.message, nullptr, raw, size, source.folder)
                   : parser.LoadASCIIFromString(&o.model, &o.message, nullptr, source.contents, size,
                                                source.folder);
    } catch (const std::logic_error &exception) {
        o.message = exception.what();
        return false;
    }
}

} // namespace

gltf_document *gltf_document_parse(const gltf_source *source) try {
    auto o = std::make_unique<owner>();
    o->failure = parse(*o, *source) ? nullptr : o->message.c_str();
    o->version = o->model.asset.version.c_str();
    mirror_data(*o);
    mirror_scenes(*o);
    mirror_meshes(*o);
    mirror_animations(*o);
    return o.release();
} catch (const std::exception &) {
    return nullptr;
}

void gltf_document_destroy(void *document) {
    delete static_cast<owner *>(static_cast<gltf_document *>(document));
}
