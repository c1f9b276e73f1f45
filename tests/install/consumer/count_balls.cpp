// Both libraries, from C++.
#include <bidama/bidama.h>
#include <bidama/io.h>
#include <bidama/segment_io.h>

#include <iostream>

int main(int argc, char **argv) {
    bd_document document = bd_document_defaults();
    bd_world *world = nullptr;
    bd_error error{};
    if (argc != 2 || bd_document_load(argv[1], &document, &error) != BD_OK ||
        bd_document_to_world(&document, &world, &error) != BD_OK) {
        std::cerr << error.message << '\n';
        return 1;
    }
    std::cout << bd_world_ball_count(world) << " balls\n";
    bd_world_destroy(world);
    bd_document_free(&document);
}
